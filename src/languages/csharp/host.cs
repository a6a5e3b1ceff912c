// The host of a batch of C# copies. Its argument is the problem.
using System;
using System.IO;
using System.Linq;
using System.Reflection;
using System.Runtime.Loader;
using System.Threading;

// What a copy calls. Each fresh load of this assembly has its own.
static class LaddersCopy
{
    public static long TurnsLeft = long.MaxValue;

    // Always false, so that it can stand in an if before a loop's body.
    public static bool TakeTurn() => --TurnsLeft < 0 ? throw new OperationCanceledException("?out of turns") : false;

    public static void Exit(int status) => throw new OperationCanceledException("=" + status);

    public static Stream OpenInput(int bufferSize = 0) => new MemoryStream(File.ReadAllBytes("dev/stdin"));
}

static class LaddersHost
{
    const int StackBytes = 64 << 20;
    static readonly Assembly Own = typeof(LaddersHost).Assembly;
    static readonly ILookup<string, Type> Copies = Own.GetTypes().ToLookup(type => type.Namespace?.Split('.')[0]);
    static AssemblyLoadContext context;

    static void Main(string[] args) => new Thread(() => Serve(args[0] == "leetcode"), StackBytes).Start();

    static void Serve(bool isLeetCode)
    {
        var requests = new StreamReader(Console.OpenStandardInput());
        var replies = new StreamWriter(Console.OpenStandardOutput()) { AutoFlush = true };
        MethodInfo entry = null;
        for (string line = requests.ReadLine(); line != null; line = requests.ReadLine())
        {
            string[] words = line.Split(' ');
            long turns = long.Parse(words[1]);
            string reply = "=0";
            try
            {
                if (turns == 0 || !isLeetCode) entry = null;
                if (turns > 0) reply = Run(entry ??= FreshEntry(words[0], isLeetCode), turns, isLeetCode);
            }
            catch (Exception error)
            {
                error = error.GetBaseException();
                reply = error is OperationCanceledException ? error.Message : "?" + error.GetType().Name;
            }
            replies.Write("\u0001ladders" + reply + "\n");
        }
    }

    // Static fields start afresh only in a new load of the assembly, which is slow.
    static MethodInfo FreshEntry(string number, bool isLeetCode)
    {
        Type[] types = Copies["copy_" + number].ToArray();
        MethodInfo entry = isLeetCode
            ? LaddersDriver.FindSolver(types)
            : types.Select(type => type.GetMethod("Main", LaddersDriver.Any)).First(main => main != null);
        var written = types.Where(type => !type.Name.StartsWith('<'));
        var fields = written.SelectMany(type => type.GetFields(LaddersDriver.Any));
        if (!fields.Any(field => field.IsStatic && !field.IsLiteral)) return entry;
        context?.Unload();
        context = new AssemblyLoadContext(null, isCollectible: true);
        Module fresh = context.LoadFromAssemblyPath(Own.Location).ManifestModule;
        return (MethodInfo)fresh.ResolveMethod(entry.MetadataToken);
    }

    static string Run(MethodInfo entry, long turns, bool isLeetCode)
    {
        entry.Module.GetType(nameof(LaddersCopy)).GetField(nameof(LaddersCopy.TurnsLeft)).SetValue(null, turns);
        string board = File.ReadAllText("dev/stdin");
        Console.SetIn(new StringReader(board));
        Console.SetOut(new StreamWriter(Console.OpenStandardOutput()) { AutoFlush = true });
        if (isLeetCode) return "=" + LaddersDriver.Answer(entry, board.TrimEnd());
        object[] arguments = entry.GetParameters().Select(_ => (object)new string[0]).ToArray();
        return "=" + (entry.Invoke(null, LaddersDriver.Any, null, arguments, null) as int? ?? 0);
    }
}
