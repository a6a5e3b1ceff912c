import java.io.*;
import java.util.*;

public class Main {
    static class Node {
        int pos, turn;
        Node(int pos, int turn) { this.pos = pos; this.turn = turn; }
    }

    public static void main(String[] args) throws Exception {
        Scanner in = new Scanner(System.in);
        int pairs = in.nextInt() + in.nextInt();
        Map<Integer, Integer> link = new HashMap<>();
        while (pairs-- > 0) link.put(in.nextInt(), in.nextInt());

        boolean[] done = new boolean[101];
        Deque<Node> queue = new ArrayDeque<>();
        queue.add(new Node(1, 0));
        int answer = 0;
        while (!queue.isEmpty()) {
            Node node = queue.poll();
            if (node.pos == 100) {
                answer = node.turn;
                break;
            }
            for (int eye = 1; eye <= 6; eye++) {
                int step = node.pos + eye;
                if (step > 100 || done[step]) continue;
                done[step] = true;
                if (link.containsKey(step)) {
                    queue.add(new Node(link.get(step), node.turn + 1));
                }
                queue.add(new Node(step, node.turn + 1));
            }
        }
        System.out.println(answer);
    }
}
