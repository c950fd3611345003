/** The catalogue of requirements with their cases, and the run that gives each a verdict. */
package dev.dwp.conformance.suite;
