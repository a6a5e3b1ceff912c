import java.io.*;
import java.util.*;

public class Main {
    static Map<Integer, Integer> jump = new HashMap<>();
    static boolean LOCAL = false;
    static String out = System.getenv("USERS_FOLDER") + "/output.txt";
    static int[] rolls = new int[101];

    public static void main(String[] args) throws IOException {
        if (LOCAL) System.setErr(new PrintStream(out));
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer words = new StringTokenizer(in.readLine());
        int jumps = Integer.parseInt(words.nextToken()) + Integer.parseInt(words.nextToken());
        for (int i = 0; i < jumps; i++) {
            words = new StringTokenizer(in.readLine());
            jump.put(Integer.parseInt(words.nextToken()), Integer.parseInt(words.nextToken()));
        }
        Queue<Integer> waiting = new ArrayDeque<>();
        waiting.add(1);
        while (!waiting.isEmpty()) {
            int square = waiting.poll();
            for (int landed = square + 1; landed <= Math.min(square + 5, 100); landed++) {
                int next = jump.getOrDefault(landed, landed);
                if (rolls[next] == 0) {
                    rolls[next] = rolls[square] + 1;
                    waiting.add(next);
                }
            }
        }
        PrintWriter pw = new PrintWriter(System.out);
        if (LOCAL) pw = new PrintWriter(out);
        pw.println(rolls[100]);
        pw.flush();
    }
}
