/** What a case can do and check, and the scratch world in which it does so. */
package dev.dwp.conformance.step;
