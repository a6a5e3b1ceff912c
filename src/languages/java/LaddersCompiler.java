import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.OutputStream;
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

/** Compiles Java copies inside the host, as they are needed. */
final class LaddersCompiler {
    /** Each call of the compiler has a cost of its own, so it gets many copies at once. */
    private static final int FIRST_GROUP = 24;
    private static final int LARGEST_GROUP = 96;

    private final JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
    private final StandardJavaFileManager files =
            compiler.getStandardFileManager(null, null, StandardCharsets.UTF_8);
    private final Set<File> tried = new HashSet<>();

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

    /** Compiles this copy and the next few, unless it has been tried. */
    void compileFrom(File folder, int copy) {
        List<File> group = new ArrayList<>();
        // The repair is often among the first few, so the groups start small.
        int size = Math.min(LARGEST_GROUP, FIRST_GROUP + tried.size());
        for (int next = copy; next < copy + size; next++) {
            File[] sources = new File(folder, "copy_" + next).listFiles();
            if (sources == null || !tried.add(sources[0])) break;
            group.add(sources[0]);
        }
        // An error in one copy keeps the others from being written.
        boolean hasDroppedSome = true;
        while (hasDroppedSome && !group.isEmpty()) {
            hasDroppedSome = group.removeAll(refusedAmong(group));
        }
    }

    private Set<File> refusedAmong(List<File> group) {
        DiagnosticCollector<JavaFileObject> messages = new DiagnosticCollector<>();
        List<String> options = Arrays.asList("-proc:none", "-g:none", "-nowarn",
                "-XDstringConcat=inline", "-XDshould-stop.ifError=FLOW");
        Iterable<? extends JavaFileObject> units = files.getJavaFileObjectsFromFiles(group);
        compiler.getTask(null, new InMemory(files), messages, options, null, units).call();
        Set<File> refused = new HashSet<>();
        for (Diagnostic<? extends JavaFileObject> message : messages.getDiagnostics()) {
            if (message.getKind() == Diagnostic.Kind.ERROR && message.getSource() != null) {
                refused.add(new File(message.getSource().toUri()));
            }
        }
        return refused;
    }
}
