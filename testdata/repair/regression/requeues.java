import java.util.*;

public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int[] jump = new int[101];
        boolean[] seen = new boolean[101];
        for (int left = in.nextInt() + in.nextInt(); left > 0; left--) jump[in.nextInt()] = in.nextInt();
        Queue<int[]> waiting = new ArrayDeque<>();
        for (waiting.add(new int[] {1, 0}); waiting.peek()[0] != 100; waiting.poll()) {
            int square = waiting.peek()[0], rolls = waiting.peek()[1];
            for (int landed = square + 1; landed <= Math.min(square + 6, 100); landed++) {
                if (jump[landed] != 0) waiting.add(new int[] {jump[landed], rolls + 1});
                else if (!seen[landed]) waiting.add(new int[] {landed, rolls + 1});
                seen[landed] = true;
            }
        }
        System.out.println(waiting.peek()[1]);
    }
}
