#!/bin/sh
# Writes the source archive. The same sources give the same bytes, whatever their dates, owner and
# folder. This needs GNU tar.
#
# usage, from the top of the project: patcher/source-archive.sh BUILD NAME
#
# The archive is BUILD/dist/NAME.tar.gz, and unpacks into the folder NAME.
set -eu
export LC_ALL=C
build=$1
name=$2

# In a checkout, only tracked files are taken, so that nobody's own game can get in. An unpacked
# archive has no such list, and gives all its files but those that were built.
if [ -e .git ]; then
    git ls-files >"$build/sources.list"
else
    find . -type f ! -path './build/*' ! -path "./$build/*" ! -path '*/__pycache__/*' |
        sed 's|^\./||' | sort >"$build/sources.list"
fi

tar --create --file "$build/$name.tar" --files-from "$build/sources.list" --format=ustar \
    --transform "s|^|$name/|" --mtime=2000-01-01T00:00Z --owner=0 --group=0 --numeric-owner \
    --mode=u+rw,go=u,go-w --hard-dereference
gzip -9 --no-name --force "$build/$name.tar"
mv "$build/$name.tar.gz" "$build/dist"
