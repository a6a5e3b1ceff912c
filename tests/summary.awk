# Reads the output of `cargo test`, shows all but the tests that pass, and ends with a summary.
# Exits with 1 unless tests ran and nothing went wrong.

/^test .* \.\.\. ok$/ { if ($2 ~ /^golden::/) golden++; next }
/^test .* \.\.\. ignored/ { next }
/^test .* \.\.\. FAILED$/ { failures = failures "  " $2 "\n" }
/^test result:/ { passed += $4; failed += $6; next }
/^skipped/ { skips[$0]; next }
/^error/ { has_error = 1 }
/^$/ || /^running [0-9]+ tests?$/ { next }
{ print; fflush() }

END {
    print ""
    for (skip in skips) print skip
    if (failures) printf "These tests failed:\n%s", failures
    is_good = passed > 0 && !failed && !has_error
    if (is_good && golden) print "Every sample and golden file is right in the binary and both bundles."
    if (!is_good && !failed) print "The tests did not run to their end; see the error above."
    printf "%d passed, %d failed\n", passed, failed
    exit !is_good
}
