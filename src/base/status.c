#include <cyclotome/base.h>

const char *cyclotome_strerror(cyclotome_status status)
{
    switch (status) {
    case CYCLOTOME_OK:
        return "success";
    case CYCLOTOME_BAD_ARGUMENT:
        return "an argument is null or names nothing";
    case CYCLOTOME_BAD_LENGTH:
        return "wrong length for this scheme";
    case CYCLOTOME_KEY_OUT_OF_RANGE:
        return "the key has a coefficient out of range";
    case CYCLOTOME_KEY_INCONSISTENT:
        return "the key is inconsistent: its parts do not belong together";
    case CYCLOTOME_RNG_FAILED:
        return "the random generator failed";
    case CYCLOTOME_NO_RNG:
        return "this system has no random generator; pass one";
    case CYCLOTOME_BAD_SIGNATURE:
        return "the signature is invalid";
    case CYCLOTOME_BAD_CONTEXT:
        return "the context is over 255 bytes, or the scheme takes none";
    case CYCLOTOME_UNSUPPORTED:
        return "the scheme has no such operation";
    case CYCLOTOME_NOT_PREPARED:
        return "the key or stream was not prepared for this call";
    case CYCLOTOME_SHORT_BUFFER:
        return "the output buffer is too short";
    case CYCLOTOME_READ_FAILED:
        return "the key could not be read";
    case CYCLOTOME_FILE_TOO_LARGE:
        return "too large for a key file (over 1 MiB)";
    case CYCLOTOME_FILE_NO_KEY:
        return "no PEM or DER key found";
    case CYCLOTOME_FILE_BAD_PEM:
        return "the PEM text is damaged or cut short";
    case CYCLOTOME_FILE_BAD_DER:
        return "the key's structure is damaged or cut short";
    case CYCLOTOME_FILE_ENCRYPTED:
        return "the key is encrypted; decrypt it first";
    case CYCLOTOME_FILE_UNKNOWN_ALGORITHM:
        return "the key is for an unsupported algorithm";
    case CYCLOTOME_FILE_NEWER_VERSION:
        return "the key file is from a later release";
    case CYCLOTOME_FILE_SEVERAL_KEYS:
        return "the file holds several different keys";
    case CYCLOTOME_NO_SECRET_KEY:
        return "a public key was given, but a private key is needed";
    case CYCLOTOME_NO_SEED:
        return "the key has no seed: an expanded key cannot give it back";
    }
    return "unknown status";
}

const char *cyclotome_version(void)
{
    return CYCLOTOME_VERSION;
}
