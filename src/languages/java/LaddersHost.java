import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.io.InputStreamReader;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import ladders_host.Turns;

/**
 * The host of Java and Kotlin copies. A copy starts afresh in a new class loader. The arguments are the class
 * to call and the problem.
 */
public final class LaddersHost {
    private static LaddersCompiler compiler;
    /** Kotlin copies come compiled, in a jar. This is the latest. */
    private static File jar;
    /** On LeetCode: the method of the copy that is ready, once it has answered a board. */
    private static Method solve;

    public static void main(String[] args) throws Exception {
        boolean isLeetCode = args[1].equals("leetcode");
        LaddersWarm.share("ladders_host.");
        LaddersWarm.share("kotlin.");
        BufferedReader requests = new BufferedReader(new InputStreamReader(System.in, "UTF-8"));
        for (String line = requests.readLine(); line != null; line = requests.readLine()) {
            String[] words = line.split(" ", 3);
            int copy = Integer.parseInt(words[0]);
            String name = "copy_" + copy + "." + args[0];
            Turns.left = Long.parseLong(words[1]);
            if (Turns.left == 0) {
                solve = null;
                LaddersWarm.reply(makeReady(new File(words[2]), copy, name) ? "=0" : "?refused");
            } else if (isLeetCode) {
                LaddersWarm.runAndReply(loader -> answerTheBoard(loader, name));
            } else {
                LaddersWarm.runAndReply(loader -> LaddersWarm.callMain(loader.loadClass(name)));
            }
        }
    }

    private static void answerTheBoard(ClassLoader loader, String name) throws Exception {
        if (solve == null) solve = LaddersDriver.solver(loader.loadClass(name));
        String board = new BufferedReader(new InputStreamReader(System.in)).readLine();
        LaddersWarm.settle("=" + LaddersDriver.answer(solve, board));
    }

    /** Says whether the copy compiles. */
    private static boolean makeReady(File folder, int copy, String name) throws IOException {
        File built = new File(folder, "solution.jar");
        if (built.exists()) {
            if (!built.equals(jar)) LaddersWarm.classPath = new URLClassLoader(new URL[] {built.toURI().toURL()});
            jar = built;
            return true;
        }
        if (compiler == null) compiler = new LaddersCompiler();
        compiler.compileFrom(folder, copy);
        return LaddersWarm.hasClass(name);
    }
}
