package dev.dwp.adapters.fs.io;

import dev.dwp.domain.base.Digest;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.security.MessageDigest;

/** Hashes one file after another through the same buffer. */
public final class FileHasher {
    private final MessageDigest sha = Digest.sha256();
    private final byte[] buffer = new byte[64 << 10];

    public Digest digest(Path file) throws IOException {
        sha.reset();
        try (InputStream in = new FileInputStream(file.toFile())) {
            for (int count = in.read(buffer); count >= 0; count = in.read(buffer)) {
                sha.update(buffer, 0, count);
            }
        }
        return Digest.finish(sha);
    }
}
