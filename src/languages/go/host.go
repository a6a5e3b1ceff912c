// Runs one of a batch of Go copies. The arguments are its number and its turns.
package main

import (
	"encoding/json"
	"fmt"
	"os"
	"strconv"
)

type laddersCopy struct {
	entry interface{}
	inits []func()
}

// Until a run begins, enough for all the copies to set up their globals.
var laddersTurnsLeft = 100000000

func laddersTurn() {
	laddersTurnsLeft--
	if laddersTurnsLeft < 0 {
		fmt.Fprint(os.Stderr, "out of turns")
		os.Exit(1)
	}
}

func main() {
	if len(os.Args) < 3 {
		return
	}
	turns, _ := strconv.Atoi(os.Args[2])
	chosen := laddersCopies[os.Args[1]]
	laddersTurnsLeft = turns
	for _, prepare := range chosen.inits {
		prepare()
	}
	switch run := chosen.entry.(type) {
	case func():
		run()
	case func([][]int) int:
		requests := json.NewDecoder(os.Stdin)
		for {
			var board [][]int
			if requests.Decode(&board) != nil {
				return
			}
			laddersTurnsLeft = turns
			fmt.Printf("\x01ladders=%d\n", run(board))
		}
	}
}
