// LeetCode's side of a Go solution: answers each line of JSON on standard input.
package main

// Renamed, because a solution may declare any of these names itself.
import (
	laddersJSON "encoding/json"
	laddersFmt "fmt"
	laddersOS "os"
)

func main() {
	requests := laddersJSON.NewDecoder(laddersOS.Stdin)
	for {
		var board [][]int
		if requests.Decode(&board) != nil {
			return
		}
		laddersFmt.Printf("\x01ladders=%d\n", snakesAndLadders(board))
	}
}
