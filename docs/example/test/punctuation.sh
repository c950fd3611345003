#!/bin/sh
test "$(sh src/slug.sh 'Hello, World!')" = hello-world
