"""What the tests ask of a KEM's model."""

import hashlib
import io


class Kem:
    """A scheme adds `name`, `sizes` (of pk, sk and ct, in that order) and:

    keygen_draws, encaps_draws   the size of each draw of random bytes, when no attempt is repeated
    generate(*draws)             pk and sk
    encaps(pk, coins)            ct and ss, from the draws joined
    decaps(sk, ct), rejection_secret(sk, ct)
    split_sk(sk), secret_parts   the fields of sk, and which are secret; the last such is the rejection key
    stack_limit                  the bytes that a call may take on a host
    """

    standard = False
    seed_size = 32

    def draw_for_keygen(self, draw):
        """A scheme that repeats attempts overrides this."""
        return [draw(size) for size in self.keygen_draws]

    def seeded_draws(self, seed):
        stream = hashlib.shake_256(self.name.encode() + b"\0" + seed).digest(8 * sum(self.keygen_draws))
        return self.draw_for_keygen(io.BytesIO(stream).read)

    def keygen(self, seed):
        return self.generate(*self.seeded_draws(seed))

    def flipped_secret(self, sk, ct, _bit):
        """The secret of a ciphertext that was valid until that bit was flipped."""
        return self.rejection_secret(sk, ct)

    def intermediate_secrets(self, _seed, _coins):
        """By name, further strings that must not stay on the stack. No eight bytes of one may be common."""
        return {}
