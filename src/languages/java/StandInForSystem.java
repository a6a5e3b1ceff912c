import java.io.InputStream;
import java.io.PrintStream;
import java.util.function.IntConsumer;

/**
 * What a solution in the warm runner gets in place of java.lang.System. Its name has the same
 * length, so that a class file can be pointed here without being parsed. A use of anything that
 * is missing here fails, and the judge then goes on in fresh processes.
 */
public final class StandInForSystem {
    public static InputStream in;
    public static PrintStream out;
    public static PrintStream err;
    static IntConsumer onExit;

    private StandInForSystem() {}

    public static void exit(int status) {
        onExit.accept(status);
        throw new Error("System.exit");
    }

    public static void arraycopy(Object from, int start, Object to, int at, int length) {
        System.arraycopy(from, start, to, at, length);
    }

    public static long currentTimeMillis() {
        return System.currentTimeMillis();
    }

    public static long nanoTime() {
        return System.nanoTime();
    }

    public static String lineSeparator() {
        return System.lineSeparator();
    }

    public static String getProperty(String name) {
        return System.getProperty(name);
    }
}
