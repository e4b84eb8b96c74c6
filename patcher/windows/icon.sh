#!/bin/sh
# Draws patcher.ico, a card with a red flag on it. It needs ImageMagick.
#
# usage, from the top of the project: patcher/windows/icon.sh
set -eu
convert -size 256x256 xc:none \
    -fill '#0b5cad' -draw 'roundrectangle 0,0 255,255 40,40' \
    -fill white -draw 'roundrectangle 48,24 207,231 18,18' \
    -fill '#d42a20' -draw 'polygon 144,48 144,144 64,96' \
    -fill '#1b1f24' -draw 'rectangle 144,48 159,191' -draw 'rectangle 112,176 191,199' \
    -define icon:auto-resize=48,32,16 patcher/windows/patcher.ico
