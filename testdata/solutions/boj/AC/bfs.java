// BOJ 16928: the fewest rolls from square 1 to square 100, by breadth-first search.
import java.util.*;

public class Main {
    public static void main(String[] args) {
        int last = 100;
        // Where a roll that lands on each square ends: there, or at the end of its jump.
        int[] ends = new int[last + 1];
        for (int square = 0; square <= last; square++) ends[square] = square;
        Scanner input = new Scanner(System.in);
        int ladders = input.nextInt();
        int snakes = input.nextInt();
        for (int i = 0; i < ladders + snakes; i++) {
            int start = input.nextInt();
            ends[start] = input.nextInt();
        }

        // The fewest rolls to each square, or -1 if it has not been reached.
        int[] rolls = new int[last + 1];
        Arrays.fill(rolls, -1);
        rolls[1] = 0;
        // The oldest square leaves first, so each is first reached by the fewest rolls.
        Queue<Integer> waiting = new ArrayDeque<>();
        waiting.add(1);
        while (!waiting.isEmpty()) {
            int square = waiting.poll();
            for (int landed = square + 1; landed <= square + 6 && landed <= last; landed++) {
                // The jump is forced, so take it before asking whether the square is new.
                int end = ends[landed];
                if (rolls[end] == -1) {
                    rolls[end] = rolls[square] + 1;
                    waiting.add(end);
                }
            }
        }
        System.out.println(rolls[last]);
    }
}
