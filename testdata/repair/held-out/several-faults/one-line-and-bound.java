import java.io.*;
import java.util.*;

public class Main {
    static int[] board = new int[101];
    static int[] count = new int[101];

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        int n = Integer.parseInt(st.nextToken());
        int m = Integer.parseInt(st.nextToken());
        for (int i = 0; i < n + m; i++) {
            int x = Integer.parseInt(st.nextToken());
            int y = Integer.parseInt(st.nextToken());
            board[x] = y;
        }
        Queue<Integer> q = new LinkedList<>();
        q.add(1);
        while (!q.isEmpty()) {
            int now = q.poll();
            for (int i = 1; i <= 6; i++) {
                int next = now + i;
                if (next > 101) continue;
                if (board[next] != 0) next = board[next];
                if (count[next] != 0) continue;
                count[next] = count[now] + 1;
                q.add(next);
            }
        }
        System.out.println(count[100]);
    }
}
