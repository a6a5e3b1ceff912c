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
import java.util.HashMap;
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
    /** A language's own library, which is loaded once for all cases. The second argument. */
    private static String sharedPackage;

    /** One case's output and result. Once the result is settled, further output is ignored. */
    private static final class Case extends OutputStream {
        private String reply;

        synchronized String settle(String proposed) {
            reply = reply == null ? proposed : reply;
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
        private final Case current;

        Loader(Case current) {
            super(ClassLoader.getSystemClassLoader().getParent());
            this.current = current;
        }

        @Override
        protected Class<?> findClass(String name) throws ClassNotFoundException {
            if (name.equals("StandInForSystem")) return StandInForSystem.class;
            if (sharedPackage != null && name.startsWith(sharedPackage)) return Class.forName(name);
            try {
                if (!CLASS_FILES.containsKey(name)) CLASS_FILES.put(name, read(name));
            } catch (IOException missing) {
                throw new ClassNotFoundException(name);
            }
            return defineClass(name, CLASS_FILES.get(name), 0, CLASS_FILES.get(name).length);
        }

        private byte[] read(String name) throws IOException {
            String file = name.replace('.', '/') + ".class";
            ByteArrayOutputStream content = new ByteArrayOutputStream();
            try (InputStream stream = ClassLoader.getSystemResourceAsStream(file)) {
                if (stream == null) throw new IOException(file);
                byte[] buffer = new byte[4096];
                for (int size; (size = stream.read(buffer)) > 0; ) content.write(buffer, 0, size);
            }
            String bytes = new String(content.toByteArray(), ISO_8859_1);
            for (String use : UNFAITHFUL) {
                if (bytes.contains(constant(use))) throw new Error(current.settle("!it uses " + use));
            }
            String redirected = bytes.replace(constant("java/lang/System"), constant("StandInForSystem"));
            return redirected.getBytes(ISO_8859_1);
        }

        /** A text as a class file's constant pool holds it: a tag, a length and the bytes. */
        private static String constant(String text) {
            return "\001\000" + (char) text.length() + text;
        }
    }

    public static void main(String[] args) throws Exception {
        sharedPackage = args.length > 1 ? args[1] : null;
        InputStream requests = System.in;
        Thread.setDefaultUncaughtExceptionHandler((thread, error) -> {});
        while (requests.read() >= 0) {
            try (InputStream input = new FileInputStream("dev/stdin")) {
                STDOUT.write(("\001ladders" + run(args[0], input) + "\n").getBytes("UTF-8"));
            }
            STDOUT.flush();
        }
    }

    private static String run(String mainClass, InputStream input) throws InterruptedException {
        Case current = new Case();
        StandInForSystem.in = new BufferedInputStream(input);
        StandInForSystem.out = new PrintStream(new BufferedOutputStream(current, 128), true);
        System.setIn(StandInForSystem.in);
        System.setOut(StandInForSystem.out);
        StandInForSystem.err = System.err;
        StandInForSystem.onExit = status -> current.settle("=" + status);
        Runnable body = () -> {
            try {
                Method main = new Loader(current).loadClass(mainClass).getMethod("main", String[].class);
                main.setAccessible(true);
                main.invoke(null, (Object) new String[0]);
            } catch (Throwable failure) {
                current.settle("=1");
            }
        };
        Thread[] running = {new Thread(THREADS, body, "main")};
        running[0].start();
        do {
            running[0].join();
        } while (THREADS.enumerate(running) > 0);
        return current.settle("=0");
    }
}
