import java.io.*;
import java.util.*;
public class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        String[] first = br.readLine().split(" ");
        int n = Integer.parseInt(first[0]);
        int m = Integer.parseInt(first[0]);
        int[] board = new int[101];
        for (int i = 0; i < n + m; i++) {
            String[] p = br.readLine().split(" ");
            board[Integer.parseInt(p[0])] = Integer.parseInt(p[1]);
        }
        boolean[] seen = new boolean[101];
        ArrayDeque<int[]> dq = new ArrayDeque<>();
        dq.add(new int[] {1, 0});
        while (!dq.isEmpty()) {
            int[] now = dq.poll();
            if (now[0] == 100) {
                System.out.println(now[1]);
                return;
            }
            for (int k = 1; k <= 6; k++) {
                int to = now[0] + k;
                if (to > 100 || seen[to]) continue;
                seen[to] = true;
                if (board[to] > to) to = board[to];
                dq.add(new int[] {to, now[1] + 1});
            }
        }
    }
}
