const input = require('fs').readFileSync('/dev/stdin').toString().trim().split('\n')
const board = Array.from({ length: 101 }, (_, i) => i)
for (const line of input.slice(1)) {
  const [from, to] = line.split(' ').map(Number)
  board[from] = to
}
const best = new Array(101).fill(Infinity)

function dfs(pos, count) {
  if (count > 20) return
  best[pos] = Math.min(best[pos], count)
  for (let dice = 6; dice >= 1; dice--) {
    if (pos + dice <= 100) dfs(board[pos + dice], count + 1)
  }
}

dfs(1, 0)
console.log(best[100])
