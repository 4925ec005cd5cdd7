#!/bin/sh
# Runs its arguments, after a wait if the container keeps starting. Discord resets a token after 1,000 logins
# in a day, and Docker's own back-off allows more: it stops at a minute and forgets after ten seconds of uptime.
set -eu

interval=${RESTART_SECONDS:-120}
case $interval in
  0* | *[!0-9]*)
    echo 'RESTART_SECONDS must be a whole number from 1. Using 120.' >&2
    interval=120
    ;;
esac
# Each start books one interval, and up to five may be booked ahead. The file holds the time when they run out.
ledger=data/.starts
ahead=$((4 * interval))

# `parlor doctor` and the other tools do not log in.
[ "${2:-start}" = start ] || exec "$@"

now=$(date +%s)
booked=$(cat "$ledger" 2>/dev/null) || booked=$now
case $booked in '' | 0* | *[!0-9]*) booked=$now ;; esac
[ "$booked" -ge "$now" ] || booked=$now
# A clock that was set back must not mean a longer wait.
[ "$booked" -le $((now + ahead + interval)) ] || booked=$((now + ahead + interval))
pause=$((booked - now - ahead))
# With a full or read-only disk nothing can be counted, so every start waits.
echo $((booked + interval)) >"$ledger" || pause=$interval

if [ "$pause" -gt 0 ]; then
  # KILL, because until it becomes sleep the child still has this trap, and would swallow a TERM.
  trap 'kill -KILL $! 2>/dev/null; exit 0' TERM INT
  sleep "$pause" &
  echo "Waiting $pause s before starting, to stay within Discord's daily logins."
  wait $!
fi
exec "$@"
