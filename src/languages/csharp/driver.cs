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
        MethodInfo solve = typeof(LaddersDriver).Assembly.GetTypes()
            .OrderBy(type => type.Name != "Solution")
            .Select(type => type.GetMethod("SnakesAndLadders", Any, new[] { typeof(int[][]) }))
            .First(method => method != null);
        for (string line; (line = Console.ReadLine()) != null;)
        {
            int[][] board = line.Trim('[', ']').Split("],[")
                .Select(row => Array.ConvertAll(row.Split(','), int.Parse)).ToArray();
            object owner = solve.IsStatic ? null : Activator.CreateInstance(solve.DeclaringType, true);
            object answer = solve.Invoke(owner, Any, null, new object[] { board }, null);
            Console.Write("\u0001ladders=" + answer + "\n");
        }
    }
}
