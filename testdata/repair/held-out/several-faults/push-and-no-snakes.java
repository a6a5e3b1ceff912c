import java.util.*;

public class Main {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int N = sc.nextInt();
        int M = sc.nextInt();
        HashMap<Integer, Integer> map = new HashMap<>();
        for (int i = 0; i < N; i++) {
            map.put(sc.nextInt(), sc.nextInt());
        }
        boolean[] check = new boolean[101];
        Deque<int[]> queue = new ArrayDeque<>();
        queue.add(new int[] {1, 0});
        while (!queue.isEmpty()) {
            int[] cur = queue.poll();
            if (cur[0] == 100) {
                System.out.println(cur[1]);
                break;
            }
            for (int dice = 1; dice <= 6; dice++) {
                int next = cur[0] + dice;
                if (map.containsKey(next)) {
                    next = map.get(next);
                }
                if (next <= 100 && !check[next]) {
                    check[next] = true;
                    queue.push(new int[] {next, cur[1] + 1});
                }
            }
        }
    }
}
