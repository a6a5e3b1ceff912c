import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Runs a BOJ solution once for each line of standard input, each time in a fresh class loader. */
public final class LaddersWarm {
    /** These reach the real process, or threads that outlive a case. */
    private static final String[] UNFAITHFUL = {
        "java/io/FileDescriptor", "java/lang/Runtime", "java/lang/ProcessBuilder", "/dev/stdin",
        "/dev/stdout", "java/util/concurrent/Executors", "java/util/Timer", "setDaemon",
    };

    private static final OutputStream STDOUT =
            new BufferedOutputStream(new FileOutputStream(FileDescriptor.out));
    private static final ThreadGroup THREADS = new ThreadGroup("main");
    private static final Map<String, byte[]> CLASS_FILES = new HashMap<>();
    /** The packages, such as a language's own library, that are loaded once for all cases. */
    private static final List<String> SHARED_PACKAGES = new ArrayList<>();
    /** Where the solution's class files are found. */
    static ClassLoader classPath = ClassLoader.getSystemClassLoader();
    /** Class files that are not on the class path, with one character for each byte. */
    private static final Map<String, String> ADDED = new HashMap<>();

    private static Case current;

    /** What a case does, with classes of its own. */
    interface Work {
        void run(ClassLoader loader) throws Exception;
    }

    /** One case's output and result. Once the result is settled, further output is ignored. */
    private static final class Case extends OutputStream {
        private String reply;

        synchronized String settle(String proposed) {
            if (reply == null) reply = proposed;
            return reply;
        }

        @Override
        public void write(int oneByte) throws IOException {
            write(new byte[] {(byte) oneByte}, 0, 1);
        }

        @Override
        public synchronized void write(byte[] bytes, int start, int length) throws IOException {
            if (reply == null) STDOUT.write(bytes, start, length);
        }
    }

    private static final class Loader extends ClassLoader {
        Loader() {
            super(ClassLoader.getSystemClassLoader().getParent());
        }

        @Override
        protected Class<?> findClass(String name) throws ClassNotFoundException {
            if (name.equals("StandInForSystem")) return StandInForSystem.class;
            for (String shared : SHARED_PACKAGES) {
                if (name.startsWith(shared)) return classPath.loadClass(name);
            }
            try {
                if (!CLASS_FILES.containsKey(name)) CLASS_FILES.put(name, read(name));
            } catch (IOException missing) {
                throw new ClassNotFoundException(name);
            }
            return defineClass(name, CLASS_FILES.get(name), 0, CLASS_FILES.get(name).length);
        }

        /** A class file, with each use of System pointed at our stand-in. */
        private byte[] read(String name) throws IOException {
            String file = name.replace('.', '/') + ".class";
            String bytes = hasClass(name) ? ADDED.get(name) : resource(file);
            for (String use : UNFAITHFUL) {
                if (bytes.contains(constant(use))) {
                    throw new Error(current.settle("!it uses " + use));
                }
            }
            String system = constant("java/lang/System");
            return bytes.replace(system, constant("StandInForSystem")).getBytes(ISO_8859_1);
        }

        /** One character for each byte. */
        private static String resource(String file) throws IOException {
            ByteArrayOutputStream content = new ByteArrayOutputStream();
            try (InputStream stream = classPath.getResourceAsStream(file)) {
                if (stream == null) throw new IOException(file);
                byte[] buffer = new byte[4096];
                for (int size = stream.read(buffer); size > 0; size = stream.read(buffer)) {
                    content.write(buffer, 0, size);
                }
            }
            return new String(content.toByteArray(), ISO_8859_1);
        }

        /** A text as a class file's constant pool holds it: a tag, a length and the bytes. */
        private static String constant(String text) {
            return "\001\000" + (char) text.length() + text;
        }
    }

    public static void main(String[] args) throws Exception {
        if (args.length > 1) share(args[1]);
        InputStream requests = System.in;
        while (requests.read() >= 0) {
            runAndReply(loader -> callMain(loader.loadClass(args[0])));
        }
    }

    static void share(String packageName) {
        SHARED_PACKAGES.add(packageName);
    }

    static void settle(String reply) {
        current.settle(reply);
    }

    static void addClass(String name, byte[] bytes) {
        ADDED.put(name, new String(bytes, ISO_8859_1));
    }

    static boolean hasClass(String name) {
        return ADDED.containsKey(name);
    }

    static void callMain(Class<?> type) throws ReflectiveOperationException {
        Method main = type.getMethod("main", String[].class);
        main.setAccessible(true);
        main.invoke(null, (Object) new String[0]);
    }

    static void runAndReply(Work work) throws IOException, InterruptedException {
        Thread.setDefaultUncaughtExceptionHandler((thread, error) -> {});
        current = new Case();
        try (InputStream input = new FileInputStream("dev/stdin")) {
            redirectSystem(current, input);
            runToTheEnd(() -> {
                try {
                    work.run(new Loader());
                } catch (Throwable failure) {
                    settle("?" + nameOf(failure));
                }
            });
        }
        reply(current.settle("=0"));
    }

    /** A plain Error is one of ours, and its message is its name. */
    private static String nameOf(Throwable failure) {
        if (failure.getCause() != null) return nameOf(failure.getCause());
        return failure.getClass() == Error.class ? failure.getMessage() : failure.getClass().getName();
    }

    static void reply(String text) throws IOException {
        STDOUT.write(("\001ladders" + text + "\n").getBytes("UTF-8"));
        STDOUT.flush();
    }

    private static void redirectSystem(Case current, InputStream input) {
        StandInForSystem.in = new BufferedInputStream(input);
        StandInForSystem.out = new PrintStream(new BufferedOutputStream(current, 128), true);
        StandInForSystem.err = System.err;
        StandInForSystem.onExit = status -> current.settle("=" + status);
        System.setIn(StandInForSystem.in);
        System.setOut(StandInForSystem.out);
    }

    /** Waits for every thread that it starts, too. */
    private static void runToTheEnd(Runnable body) throws InterruptedException {
        Thread[] running = {new Thread(THREADS, body, "main")};
        running[0].start();
        do {
            running[0].join();
        } while (THREADS.enumerate(running) > 0);
    }
}
