// Written by `cargo gen`. Do not edit.

kernarg_loader::c_symbols! {
    enum Api {
        curandCreateGenerator, curandCreateGeneratorHost, curandCreatePoissonDistribution,
        curandDestroyDistribution, curandDestroyGenerator, curandGenerate, curandGenerateBinomial,
        curandGenerateBinomialMethod, curandGenerateLogNormal, curandGenerateLogNormalDouble,
        curandGenerateLongLong, curandGenerateNormal, curandGenerateNormalDouble,
        curandGeneratePoisson, curandGeneratePoissonMethod, curandGenerateSeeds,
        curandGenerateUniform, curandGenerateUniformDouble, curandGetDirectionVectors32,
        curandGetDirectionVectors64, curandGetProperty, curandGetScrambleConstants32,
        curandGetScrambleConstants64, curandGetVersion, curandSetGeneratorOffset,
        curandSetGeneratorOrdering, curandSetPseudoRandomGeneratorSeed,
        curandSetQuasiRandomGeneratorDimensions, curandSetStream,
    }
    required {
    }
}
