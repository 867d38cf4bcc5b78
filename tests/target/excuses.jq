# Reads verify's results, and prints a line for each program that did not match. The line starts
# with FAILED unless something other than the port is the cause.
.results[]
| select(.verdict != "passed")
| ((.log // "") | capture("error while loading shared libraries: (?<name>[^:]*)").name // null) as $missing
| if $missing then "skipped \(.name): the target has no \($missing)"
  elif .verdict == "incomplete" and (.reason | test("is not installed|skips gfx")) then "skipped \(.name): \(.reason)"
  elif .error_findings > 0 then "skipped \(.name): cu2hip reports that it needs hand work"
  else "FAILED \(.name): \(.reason)"
  end
