import java.util.*;

public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int jumps = in.nextInt() + in.nextInt();
        int[] to = new int[101];
        for (int i = 0; i < jumps; i++) to[in.nextInt()] = in.nextInt();
        boolean[] visited = new boolean[101];
        Queue<int[]> queue = new ArrayDeque<>();
        queue.add(new int[] {1, 0});
        int answer = 1000;
        while (!queue.isEmpty()) {
            int[] now = queue.poll();
            if (now[0] == 100) answer = Math.min(answer, now[1]);
            for (int next = now[0] + 1; next <= Math.min(now[0] + 6, 100); next++) {
                if (to[next] != 0) {
                    queue.add(new int[] {to[next], now[1] + 1});
                } else if (!visited[next]) {
                    visited[next] = true;
                    queue.add(new int[] {next, now[1] + 1});
                }
            }
        }
        System.out.println(answer);
    }
}
