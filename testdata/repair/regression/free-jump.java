import java.util.*;

public class Main {
    static class Node {
        int pos, count;

        Node(int pos, int count) {
            this.pos = pos;
            this.count = count;
        }
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt();
        int m = sc.nextInt();
        HashMap<Integer, Integer> warp = new HashMap<>();
        for (int i = 0; i < n + m; i++) {
            warp.put(sc.nextInt(), sc.nextInt());
        }
        boolean[] visit = new boolean[101];
        Queue<Node> queue = new LinkedList<>();
        queue.add(new Node(1, 0));
        while (!queue.isEmpty()) {
            Node node = queue.poll();
            if (node.pos == 100) {
                System.out.println(node.count);
                return;
            }
            for (int dice = 1; dice <= 6; dice++) {
                int next = node.pos + dice;
                if (next > 100 || visit[next]) continue;
                visit[next] = true;
                if (warp.containsKey(next)) {
                    queue.add(new Node(warp.get(next), node.count));
                } else {
                    queue.add(new Node(next, node.count + 1));
                }
            }
        }
    }
}
