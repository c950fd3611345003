/** Verdicts for people, for scripts and for CI servers. */
package dev.dwp.conformance.report;
