/** The implementation under test, seen from outside: a call goes in, and an exit code and two streams come out. */
package dev.dwp.conformance.program;
