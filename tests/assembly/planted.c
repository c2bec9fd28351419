/* Calls the kernels of planted.S, of which only one must pass the watch. */
#include "assembly/watch.h"

void loses_a_register(void), loses_another(void), behaves(void), is_never_at_its_bound(void);

int main(void)
{
    is_never_at_its_bound();
    at_bound = true;
    loses_a_register();
    loses_another();
    behaves();
    return 0;
}
