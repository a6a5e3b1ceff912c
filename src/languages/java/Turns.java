// A solution's variable would hide a package of its name, such as "ladders".
package ladders_host;

/** Ends a copy whose loops take too many turns. */
public final class Turns {
    public static long left;

    private Turns() {}

    /** Always false, so that it can stand in an if before a loop's body. */
    public static boolean take() {
        if (--left < 0) throw new Error("out of turns");
        return false;
    }
}
