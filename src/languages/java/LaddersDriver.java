import java.io.BufferedReader;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;

/** LeetCode's side of a Java solution: answers each line of JSON on standard input. */
public final class LaddersDriver {
    public static void main(String[] args) throws Throwable {
        BufferedReader requests = new BufferedReader(new InputStreamReader(System.in));
        OutputStream replies = new FileOutputStream(FileDescriptor.out);
        Method solve = solver(Class.forName(args[0]));
        for (String line = requests.readLine(); line != null; line = requests.readLine()) {
            try {
                Object answer = answer(solve, line);
                System.out.flush();
                replies.write(("\001ladders=" + answer + "\n").getBytes("UTF-8"));
            } catch (InvocationTargetException wrapper) {
                throw wrapper.getCause();
            }
        }
        System.exit(0);
    }

    static Method solver(Class<?> type) throws NoSuchMethodException {
        Method solve = type.getDeclaredMethod("snakesAndLadders", int[][].class);
        solve.setAccessible(true);
        return solve;
    }

    static Object answer(Method solve, String json) throws ReflectiveOperationException {
        boolean isStatic = Modifier.isStatic(solve.getModifiers());
        Object owner = isStatic ? null : create(solve.getDeclaringClass());
        return solve.invoke(owner, (Object) parse(json));
    }

    private static Object create(Class<?> type) throws ReflectiveOperationException {
        // Editor plug-ins wrap the solution in an outer class.
        Class<?> outer = Modifier.isStatic(type.getModifiers()) ? null : type.getEnclosingClass();
        Constructor<?> constructor =
                outer == null ? type.getDeclaredConstructor() : type.getDeclaredConstructor(outer);
        constructor.setAccessible(true);
        return outer == null ? constructor.newInstance() : constructor.newInstance(create(outer));
    }

    private static int[][] parse(String line) {
        String[] cells = line.replace("[", "").replace("]", "").split(",");
        int side = (int) Math.round(Math.sqrt(cells.length));
        int[][] board = new int[side][side];
        for (int index = 0; index < cells.length; index++) {
            board[index / side][index % side] = Integer.parseInt(cells[index]);
        }
        return board;
    }
}
