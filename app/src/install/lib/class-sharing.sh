# Read by the launcher. Sets $sharing to the JVM option that shortens the start through class-data sharing.
#
# An archive fits only one Java and one path to the jars, so it cannot be shipped. Instead a run lists the classes that
# it loads, and the next one builds the archive from that list in the background. The window and the commands each have
# their own. Without an archive, or with one that does not fit, Java simply starts at its usual pace.

sharing=
cache=${XDG_CACHE_HOME:-$HOME/.cache}/upkeep/classes
build=$(ls -lLin "$java" "$lib/upkeep.jar" "$lib"/upkeep-*.jar | cksum)
if [ $# = 0 ]; then kind=window; else kind=command; fi
classes=$cache/${build%% *}-$kind

build_archive() {
  nice -n 19 "$java" "@$lib/java.options" -Xshare:dump "-XX:SharedClassListFile=$classes.$$.list" \
    "-XX:SharedArchiveFile=$classes.$$.part" -cp "$lib/upkeep.jar" &&
    find "$cache" -name "*-$kind.*" -mmin +60 -delete &&
    mv -f "$classes.$$.part" "$classes.jsa"
  rm -f "$classes.$$.list" "$classes.$$.part"
}

if ! mkdir -p "$cache" 2>/dev/null || [ ! -O "$cache" ] || [ ! -w "$cache" ]; then
  : # An archive is code, so it comes only from the user's own folder.
elif [ -f "$classes.jsa" ]; then
  sharing=-XX:SharedArchiveFile=$classes.jsa
elif [ -f "$classes.tried" ]; then
  # The archive is being built, or the attempt failed: then try again in an hour.
  find "$classes.tried" -mmin +60 -delete 2>/dev/null
elif grep -qs '^org/jooq/impl/SelectQueryImpl' "$classes.list"; then
  # The list is from a run that reached the database. Of several launchers, one gets to move it.
  if mv "$classes.list" "$classes.$$.list" 2>/dev/null && touch "$classes.tried"; then
    (trap '' HUP && build_archive &) </dev/null >/dev/null 2>&1
  fi
else
  sharing=-XX:DumpLoadedClassList=$classes.list
fi
