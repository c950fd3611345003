/** The JSON that cases are written in: documents derived from shared ones, and patterns for what comes back. */
package dev.dwp.conformance.data;
