// BOJ 16928: the fewest rolls from square 1 to square 100, by breadth-first search.
using System;
using System.Collections.Generic;

class Program {
    static int[] ReadPair() {
        return Array.ConvertAll(Console.ReadLine().Trim().Split(' '), int.Parse);
    }

    static void Main() {
        int last = 100;
        // Where a roll that lands on each square ends: there, or at the end of its jump.
        int[] ends = new int[last + 1];
        for (int square = 0; square <= last; square++) ends[square] = square;
        int[] counts = ReadPair();
        for (int i = 0; i < counts[0] + counts[1]; i++) {
            int[] jump = ReadPair();
            ends[jump[0]] = jump[1];
        }

        // The fewest rolls to each square, or -1 if it has not been reached.
        int[] rolls = new int[last + 1];
        Array.Fill(rolls, -1);
        rolls[1] = 0;
        // The oldest square leaves first, so each is first reached by the fewest rolls.
        var waiting = new Queue<int>();
        waiting.Enqueue(1);
        while (waiting.Count > 0) {
            int square = waiting.Dequeue();
            for (int landed = square + 1; landed <= square + 6 && landed <= last; landed++) {
                // The jump is forced, so take it before asking whether the square is new.
                int end = ends[landed];
                if (rolls[end] == -1) {
                    rolls[end] = rolls[square] + 1;
                    waiting.Enqueue(end);
                }
            }
        }
        Console.WriteLine(rolls[last]);
    }
}
