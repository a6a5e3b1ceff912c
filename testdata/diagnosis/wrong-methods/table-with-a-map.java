import java.util.*;

public class Main {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int count = sc.nextInt() + sc.nextInt();
        Map<Integer, Integer> move = new HashMap<>();
        while (count-- > 0) move.put(sc.nextInt(), sc.nextInt());
        int[] dp = new int[101];
        Arrays.fill(dp, 9999);
        dp[1] = 0;
        for (int i = 1; i < 100; i++) {
            for (int j = i + 1; j <= Math.min(100, i + 6); j++) {
                int target = move.getOrDefault(j, j);
                dp[target] = Math.min(dp[target], dp[i] + 1);
            }
        }
        System.out.println(dp[100]);
    }
}
