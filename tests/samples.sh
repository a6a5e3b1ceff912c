#!/bin/sh
# Shows each official sample and the DP's counterexample with its answer: tests/samples.sh BINARY
status=0
for name in boj/sample-1 boj/sample-2 boj/dp-fails-illegal boj/dp-fails leetcode/sample-1 leetcode/sample-2; do
  input=testdata/$name.in
  expected=$(cat "testdata/$name.out")
  answer=$("$1" "$input" 2>/dev/null)
  printf '%s: %s\n' "$name" "$(paste -s -d / "$input")"
  if [ "$answer" = "$expected" ]; then
    printf '  answer %s, as expected\n' "$answer"
  else
    printf '  answer %s, but %s is expected\n' "$answer" "$expected"
    status=1
  fi
done
exit $status
