// LeetCode's side of a C# solution: answers each line of JSON on standard input.
using System;
using System.Linq;
using System.Reflection;

static class LaddersDriver
{
    public const BindingFlags Any = BindingFlags.Public | BindingFlags.NonPublic
        | BindingFlags.Instance | BindingFlags.Static | BindingFlags.DoNotWrapExceptions;

    static void Main()
    {
        MethodInfo solve = FindSolver(typeof(LaddersDriver).Assembly.GetTypes());
        for (string line = Console.ReadLine(); line != null; line = Console.ReadLine())
        {
            Console.Write("\u0001ladders=" + Answer(solve, line) + "\n");
        }
    }

    public static object Answer(MethodInfo solve, string json)
    {
        object owner = solve.IsStatic
            ? null
            : Activator.CreateInstance(solve.DeclaringType, nonPublic: true);
        return solve.Invoke(owner, Any, null, new object[] { Parse(json) }, null);
    }

    // In the class named Solution if there is one, or else in any class.
    public static MethodInfo FindSolver(Type[] types) => types
        .OrderBy(type => type.Name != "Solution")
        .Select(type => type.GetMethod("SnakesAndLadders", Any, new[] { typeof(int[][]) }))
        .First(method => method != null);

    static int[][] Parse(string json) => json.Trim('[', ']').Split("],[")
        .Select(row => Array.ConvertAll(row.Split(','), int.Parse))
        .ToArray();
}
