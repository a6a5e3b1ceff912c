import java.io.*;
import java.util.*;

public class Main {
    static int[] map = new int[101];
    static int[] count = new int[101];
    static boolean[] visited = new boolean[101];

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        int N = Integer.parseInt(st.nextToken());
        int M = Integer.parseInt(st.nextToken());
        for (int i = 0; i < N + M; i++) {
            st = new StringTokenizer(br.readLine());
            map[Integer.parseInt(st.nextToken())] = Integer.parseInt(st.nextToken());
        }
        bfs();
        System.out.println(count[100]);
    }

    private static void bfs() {
        Queue<Integer> q = new LinkedList<>();
        q.offer(1);
        visited[1] = true;
        while (!q.isEmpty()) {
            int cur = q.poll();
            for (int i = 1; i < 7; i++) {
                int next = cur + i;
                if (100 < next) continue;
                if (visited[next]) continue;
                visited[next] = true;
                // 사다리 또는 뱀
                if (map[next] != 0) {
                    if (!visited[map[next]]) {
                        q.offer(map[next]);
                        count[map[next]] = count[cur] + 1;
                    }
                } else {
                    q.offer(next);
                    count[next] = count[cur] + 1;
                }
            }
        }
    }
}
