#include "window/Launch.h"

int main(int argc, char** argv)
{
    return mortise::studio::launch(argc, argv);
}
