// LeetCode's side of a C# solution: answers each line of JSON on standard input.
using System;
using System.Linq;
using System.Reflection;

static class LaddersDriver
{
    const BindingFlags Any = BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.Instance
        | BindingFlags.Static | BindingFlags.DoNotWrapExceptions;

    static void Main()
    {
        MethodInfo solve = FindSolver();
        for (string line = Console.ReadLine(); line != null; line = Console.ReadLine())
        {
            object owner = solve.IsStatic
                ? null
                : Activator.CreateInstance(solve.DeclaringType, nonPublic: true);
            object answer = solve.Invoke(owner, Any, null, new object[] { Parse(line) }, null);
            Console.Write("\u0001ladders=" + answer + "\n");
        }
    }

    // In the class named Solution if there is one, or else in any class.
    static MethodInfo FindSolver() => typeof(LaddersDriver).Assembly.GetTypes()
        .OrderBy(type => type.Name != "Solution")
        .Select(type => type.GetMethod("SnakesAndLadders", Any, new[] { typeof(int[][]) }))
        .First(method => method != null);

    static int[][] Parse(string json) => json.Trim('[', ']').Split("],[")
        .Select(row => Array.ConvertAll(row.Split(','), int.Parse))
        .ToArray();
}
