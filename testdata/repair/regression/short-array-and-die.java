import java.util.*;
public class Main {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt();
        int m = sc.nextInt();
        int[] move = new int[100];
        for (int i = 0; i < n + m; i++) {
            int a = sc.nextInt();
            move[a] = sc.nextInt();
        }
        int[] count = new int[101];
        Queue<Integer> q = new LinkedList<>();
        q.offer(1);
        while (!q.isEmpty()) {
            int cur = q.poll();
            for (int i = 0; i < 6; i++) {
                int next = cur + i;
                if (next > 100) continue;
                if (move[next] != 0) next = move[next];
                if (count[next] != 0 || next == 1) continue;
                count[next] = count[cur] + 1;
                q.offer(next);
            }
        }
        System.out.println(count[100]);
    }
}
