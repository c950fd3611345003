#!/bin/sh
# Prints a title as a URL slug.
printf '%s\n' "$1" | tr 'A-Z ' 'a-z-'
