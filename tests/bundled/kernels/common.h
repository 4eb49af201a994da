#pragma once

#define SCALED(x, factor) ((x) * (factor) + OFFSET)
