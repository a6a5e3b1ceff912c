import java.io.BufferedReader;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.lang.reflect.Method;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;
import ladders.Turns;

/**
 * The host of a batch of Java copies. Each run gets a fresh class loader. The arguments are the
 * folder of copies, the name of each one's file, its class, and the problem.
 */
public final class LaddersHost {
    /** Each call of the compiler has a cost of its own, so it gets this many copies at once. */
    private static final int GROUP = 16;

    private final JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
    private final StandardJavaFileManager files =
            compiler.getStandardFileManager(null, null, StandardCharsets.UTF_8);
    private final Set<File> refused = new HashSet<>();
    private final File folder;
    private final String fileName;
    private final String className;

    /** Hands class files straight to the loader, since the host may not write beside the copies. */
    private static final class InMemory extends ForwardingJavaFileManager<JavaFileManager> {
        InMemory(JavaFileManager files) {
            super(files);
        }

        @Override
        public JavaFileObject getJavaFileForOutput(
                Location location, String name, JavaFileObject.Kind kind, FileObject source) {
            return new SimpleJavaFileObject(URI.create("memory:///class"), kind) {
                @Override
                public OutputStream openOutputStream() {
                    return new ByteArrayOutputStream() {
                        @Override
                        public void close() {
                            LaddersWarm.addClass(name, toByteArray());
                        }
                    };
                }
            };
        }
    }

    private LaddersHost(File folder, String fileName, String className) {
        this.folder = folder;
        this.fileName = fileName;
        this.className = className;
    }

    public static void main(String[] args) throws Exception {
        LaddersHost host = new LaddersHost(new File(args[0]), args[1], args[2]);
        boolean isLeetCode = args[3].equals("leetcode");
        LaddersWarm.sharedPackage = "ladders.";
        BufferedReader requests = new BufferedReader(new InputStreamReader(System.in));
        for (String line = requests.readLine(); line != null; line = requests.readLine()) {
            String[] words = line.split(" ");
            int copy = Integer.parseInt(words[0]);
            String name = "copy_" + copy + "." + host.className;
            Turns.left = Long.parseLong(words[1]);
            if (Turns.left == 0) {
                LaddersWarm.reply(host.makeReady(copy) ? "=0" : "=1");
            } else if (isLeetCode) {
                LaddersWarm.runAndReply(loader -> answerEachBoard(loader.loadClass(name)));
            } else {
                LaddersWarm.runAndReply(loader -> LaddersWarm.callMain(loader.loadClass(name)));
            }
        }
    }

    private static void answerEachBoard(Class<?> solution) throws Exception {
        Method solve = LaddersDriver.solver(solution);
        BufferedReader boards = new BufferedReader(new InputStreamReader(System.in));
        for (String line = boards.readLine(); line != null; line = boards.readLine()) {
            System.out.println("\002answer=" + LaddersDriver.answer(solve, line));
        }
    }

    private File source(int copy) {
        return new File(folder, "copy_" + copy + "/" + fileName);
    }

    private boolean isCompiled(int copy) {
        return LaddersWarm.hasClass("copy_" + copy + "." + className);
    }

    /** Says whether the copy compiles. */
    private boolean makeReady(int copy) {
        if (!isCompiled(copy) && !refused.contains(source(copy))) {
            List<File> group = new ArrayList<>();
            for (int next = copy; next < copy + GROUP; next++) {
                if (source(next).exists()) group.add(source(next));
            }
            // An error in one copy keeps the others from being written.
            do {
                compile(group);
            } while (group.removeAll(refused) && !group.isEmpty());
        }
        return isCompiled(copy);
    }

    private void compile(List<File> group) {
        DiagnosticCollector<JavaFileObject> messages = new DiagnosticCollector<>();
        List<String> options = Arrays.asList("-proc:none", "-g:none",
                "-nowarn", "-XDstringConcat=inline", "-XDshould-stop.ifError=FLOW");
        Iterable<? extends JavaFileObject> units = files.getJavaFileObjectsFromFiles(group);
        compiler.getTask(null, new InMemory(files), messages, options, null, units).call();
        for (Diagnostic<? extends JavaFileObject> message : messages.getDiagnostics()) {
            if (message.getKind() == Diagnostic.Kind.ERROR && message.getSource() != null) {
                refused.add(new File(message.getSource().toUri()));
            }
        }
    }
}
