/** JUnit 5 tests of what each port promises. To test an adapter, extend one and supply its factory. */
package dev.dwp.conformance.adapters;
