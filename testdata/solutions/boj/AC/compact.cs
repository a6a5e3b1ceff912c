using System;
using System.Collections.Generic;

class Program
{
    static int[] ReadPair() => Array.ConvertAll(Console.ReadLine().Split(' '), int.Parse);

    static void Main()
    {
        int[] counts = ReadPair(), jump = new int[101], rolls = new int[101];
        for (int i = 0; i < counts[0] + counts[1]; i++)
        {
            int[] pair = ReadPair();
            jump[pair[0]] = pair[1];
        }
        var waiting = new Queue<int>(new[] { 1 });
        while (waiting.TryDequeue(out int square))
        {
            for (int landed = square + 1; landed <= Math.Min(square + 6, 100); landed++)
            {
                int next = jump[landed] > 0 ? jump[landed] : landed;
                if (rolls[next] > 0) continue;
                rolls[next] = rolls[square] + 1;
                waiting.Enqueue(next);
            }
        }
        Console.WriteLine(rolls[100]);
    }
}
