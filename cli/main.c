/* The cyclotome command. docs/cli.md is its manual. */
#include "posix.h"

#include <cyclotome/base.h>
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "commands.h"
#include "report.h"
#include "suggest.h"

static const command *const commands[] = {
    &list_command,    &keygen_command,   &pubkey_command, &encaps_command,
    &decaps_command,  &sign_command,     &verify_command, &mu_command,
#ifndef CY_WITHOUT_RSA
    &encrypt_command, &decrypt_command,
#endif
    &convert_command, &inspect_command,
#ifndef CY_WITHOUT_PLAN
    &plan_command,
#endif
    &speed_command,   &selftest_command,
};

static void print_overview(FILE *stream)
{
    fputs("Usage: cyclotome COMMAND [ARGUMENTS]\n\nPost-quantum key exchange and signatures, and "
          "RSA.\n\nCommands:\n",
          stream);
    for (size_t i = 0; i < COUNT(commands); i++)
        fprintf(stream, "  %-10s%s\n", commands[i]->name, commands[i]->summary);
    fputs("  help      explain a command, with examples\n"
          "\n"
          "Examples:\n"
          "  cyclotome keygen ML-KEM-768 -o alice.key --pub alice.pub\n"
          "  cyclotome encaps alice.pub -o for-alice    # prints a new shared secret\n"
          "  cyclotome decaps alice.key for-alice       # prints the same one\n"
          "\n"
          "A file named - is standard input or output. No file is replaced without --force.\n"
          "Exit status: 0 success, 1 invalid signature, failed decryption or self-test, 2 any other error.\n"
          "--version shows the version. CYCLOTOME_BACKEND=portable turns the vector code off.\n",
          stream);
}

static const command *find_command(const char *name)
{
    suggestion near = {.typed = strncmp(name, "gen", 3) == 0 ? "keygen" : name}; /* genkey, generate */
    for (size_t i = 0; i < COUNT(commands); i++) {
        if (strcmp(name, commands[i]->name) == 0)
            return commands[i];
        suggest(&near, commands[i]->name);
    }
    suggest(&near, "--help");
    suggest(&near, "--version");
    die("unknown command %s%s", name, suggestion_text(&near, "`cyclotome help` lists the commands"));
}

static bool asks_for_help(const char *word)
{
    return strcmp(word, "help") == 0 || strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0;
}

static int dispatch(char **words, size_t count)
{
    if (asks_for_help(words[0])) {
        if (count > 1 && !asks_for_help(words[1]))
            print_command_help(find_command(words[1]));
        else
            print_overview(stdout);
        return EXIT_OK;
    }
    if (strcmp(words[0], "--version") == 0 || strcmp(words[0], "-V") == 0 ||
        strcmp(words[0], "version") == 0) {
        printf("cyclotome %s (%s)\n", cyclotome_version(), cyclotome_backend());
        return EXIT_OK;
    }
    const command *chosen = find_command(words[0]);
    arguments given;
    if (parse_arguments(&given, chosen, words + 1, count - 1))
        return chosen->run(&given);
    print_command_help(chosen);
    return EXIT_OK;
}

/* A closed standard stream would lend its number to the next file opened, and a secret meant for standard
 * output would land in that file. Each is filled with a descriptor that fails when it is used. */
static void occupy_standard_streams(void)
{
    for (int fd = STDIN_FILENO; fd <= STDERR_FILENO; fd++)
        if (fcntl(fd, F_GETFD) < 0 && open("/dev/null", fd == STDIN_FILENO ? O_WRONLY : O_RDONLY) != fd)
            exit(EXIT_UNUSABLE);
}

static void check_backend(void)
{
    const char *wanted = getenv("CYCLOTOME_BACKEND");
    if (wanted && *wanted && strcmp(wanted, cyclotome_backend()) != 0)
        complain("warning: CYCLOTOME_BACKEND=%s names no back end that this machine runs; using %s", wanted,
                 cyclotome_backend());
}

int main(int argc, char **argv)
{
    occupy_standard_streams();
    /* As failed writes, these let the command clean up and say what happened. */
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
    if (argc < 2) {
        print_overview(stderr);
        return EXIT_UNUSABLE;
    }
    check_backend();
    const int status = dispatch(argv + 1, (size_t)argc - 1);
    if (fflush(stdout) != 0 || ferror(stdout))
        die("standard output: cannot write: %s", strerror(errno));
    return status;
}
