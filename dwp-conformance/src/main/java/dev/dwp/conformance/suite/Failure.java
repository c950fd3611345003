package dev.dwp.conformance.suite;

import dev.dwp.conformance.data.Difference;
import java.util.Optional;

/**
 * Why a case failed.
 *
 * @param step the step's place in the case, from 1; 0 while its fixtures were being laid
 * @param call the latest call to the program, and {@code stderr} what it printed there
 */
public record Failure(int step, Optional<String> call, Difference difference, Optional<String> stderr) {}
