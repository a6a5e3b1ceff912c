import java.util.*;

public class Main {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt(), m = sc.nextInt();
        int[] up = new int[107];
        boolean[] snake = new boolean[107];
        while (n-- > 0) up[sc.nextInt()] = sc.nextInt();
        while (m-- > 0) {
            snake[sc.nextInt()] = true;
            sc.nextInt();
        }
        int[] dp = new int[107];
        Arrays.fill(dp, 100);
        dp[1] = 0;
        for (int i = 2; i <= 100; i++) {
            if (snake[i]) continue;
            for (int j = Math.max(1, i - 6); j < i; j++) dp[i] = Math.min(dp[i], dp[j] + 1);
            if (up[i] != 0) {
                dp[up[i]] = Math.min(dp[up[i]], dp[i]);
                dp[i] = 100;
            }
        }
        System.out.println(dp[100]);
    }
}
