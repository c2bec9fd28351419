#include "posix.h"

#include <stdio.h>

#include "commands.h"
#include "report.h"
#include "schemes.h"

static void print_table(const scheme *list, bool kems)
{
    bool headed = false;
    for (const scheme *each = list; each->name; each++) {
        if ((each->kem != NULL) != kems)
            continue;
        if (!headed)
            printf("%-18s %10s %11s %10s  Status\n", kems ? "Key encapsulation" : "Signatures", "Public key",
                   "Private key", kems ? "Ciphertext" : "Signature");
        headed = true;
        printf("%-18s %10zu %11zu %10zu  %s (%s)\n", each->name, each->pk_size, each->sk_size,
               each->output_size, is_standard(each) ? "standard" : "not a standard", each->specification);
    }
    if (headed)
        putchar('\n');
}

static int list(const arguments *given)
{
    const scheme *chosen = chosen_schemes(given);
    print_table(chosen, true);
    print_table(chosen, false);
    for (const scheme *each = chosen; each->name; each++) {
        if (each->rsa_bits) {
            puts("RSA also encrypts, takes any size from 2048 to 4096 bits, and is not post-quantum.");
            break;
        }
    }
    printf("Sizes are in bytes. Back end: %s\n", cyclotome_backend());
    return EXIT_OK;
}

const command list_command = {
    .name = "list",
    .takes_schemes = true,
    .summary = "show the schemes, their sizes and the back end",
    .details = "Shows the schemes, their sizes and the code chosen for this CPU. Kyber and Dilithium\n"
               "are the forerunners of ML-KEM and ML-DSA, and do not work with them.\n",
    .examples = "  cyclotome list\n",
    .run = list,
};
